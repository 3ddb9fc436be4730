package source

import (
	"slices"
	"strings"
)

// Delimiters that several languages share.
var (
	slashes, stars, nestedStars = line("//"), block("/*", "*/"), nested("/*", "*/")
	hash, dashes                = line("#"), line("--")

	double, single         = quoted(`"`, escapes), quoted("'", escapes)
	longDouble, longSingle = quoted(`"`, escapes|manyLines), quoted("'", escapes|manyLines)
	tripleDouble           = quoted(`"""`, escapes|manyLines)
	tripleSingle           = quoted("'''", escapes|manyLines)
	doubledDouble          = quoted(`"`, doubling)
	doubledSingle          = quoted("'", doubling)

	backticks         = quoted("`", escapes)
	severalCharacters = single.when(apartFromValue) // not the separator in 1'000
	dataSection       = delimiter{Comment, "__END__", func(_, rest string, _ scope) int { return len(rest) }}.when(atMargin)
	hashedRaw         = fenced("#", "#", `"`, `"#*`)
	verbatimDouble    = quoted(`"`, doubling|manyLines).when(func(before, _ string) bool { return strings.HasSuffix(strings.TrimSuffix(before, "$"), "@") })
	questioned        = []delimiter{raw(`?"`, "").when(apartFromValue), raw("?'", "").when(apartFromValue), raw("?#", "").when(apartFromValue)} // characters
	fPrefixes         = []string{"f", "F", "rf", "fr", "t"}

	cSyntax      = []delimiter{spliced(slashes), spliced(stars), fenced(`"`, wordCharacters+"!#%&*+-./:;<=>?[]^{|}~", "(", `)*"`).after("R", "LR", "uR", "UR", "u8R"), double, character, severalCharacters}
	scriptSyntax = []delimiter{slashes, stars, line("#!").when(atMargin), pattern.when(opensOperand), double, single, quoted("`", escapes|manyLines, "${")}
	modernSyntax = []delimiter{slashes, nestedStars, raw(`"""`, `"""`), quoted(`"`, escapes, "${"), character}
)

// Clues that several languages share. guess.go explains how they are written.
const (
	braceClues     = `{$ ^}$ ^// /* `
	semicolonClues = braceClues + `;$ );$ ){ for( if( while( ++) `
	typedClues     = semicolonClues + `^int ^void ^double (int ,int for(int `
	classClues     = typedClues + `^private ^public ^class =new this. Math. `
	cClues         = typedClues + `^#include ^#define ^#pragma ^typedef int~main printf( scanf( sizeof ^char ^struct return~0 -> NULL char* int* `
	scriptClues    = semicolonClues + `console. console.log( ^const ^let ^var function =function ^function === !== => )=>{ ^export require( document. ${ from' from" ` +
		`for(let for(const .length Math. this. =new ^class constructor( undefined typeof .push( .forEach( new~Map( new~Set( `
	fortranClues = `implicit~none ^program ^subroutine end~do end~program print* write(* integer:: real:: ^! ^call`
)

// Plain is the language of a text that gives no clue. Only a line's start can open a comment.
var Plain = &Language{
	syntax: []delimiter{slashes.when(opensLine), stars.when(opensWord), hash.when(opensLine), double, character},
}

var html = &Language{
	Name: "HTML", extensions: "html htm xhtml vue svelte jsp xml",
	syntax: []delimiter{block("<!--", "-->"), block("<%--", "--%>"), quoted(`"`, manyLines).when(afterEquals), quoted("'", manyLines).when(afterEquals)},
	embeds: []embedding{{"<script", "</script", "js"}, {"<style", "</style", "css"}, {"<?php", "?>", "php"}, {"<?=", "?>", "php"}},
	clues:  `^<! ^<html ^<head ^<body ^<div ^</ </p </div </script </title </h1 href= <!-`,
}

// languages is the table. Where a guess ties, the first wins.
var languages = []*Language{
	{Name: "C", Braces: true, extensions: "c", syntax: cSyntax, preamble: "# typedef", clues: cClues + `stdio. stdlib. malloc(`},
	{
		Name: "C++", Family: "C", Braces: true, extensions: "cpp cc cxx c++ h hpp hh hxx ino cu mm",
		syntax: cSyntax, preamble: "# typedef using",
		clues: cClues + `using~namespace std:: cout< cin> iostream bits/ vector< template< ^public: ^private: nullptr endl stdio. stdlib. ` +
			`^class ^}; ^bool (string auto unordered_map unordered_set push_back .begin( .size()`,
	},
	{
		Name: "Java", Braces: true, extensions: "java pde groovy", preamble: "import package",
		syntax: []delimiter{slashes, stars, tripleDouble, double, tripleSingle, character, severalCharacters},
		clues: classClues + `import~java import~org System.out .println( System.in public~class static~void String[ @Override ^package boolean ArrayList HashMap throws .length ` +
			`^String (String private~final static~final public~int int[] new~int[ <Integer <String <>( Integer. Arrays. .charAt( .equals( .size() List<`,
	},
	{
		Name: "C#", Braces: true, extensions: "cs", preamble: "# using",
		syntax: []delimiter{slashes, stars, verbatimDouble, fenced(`"""`, `"`, "", `"""*`), quoted(`"`, escapes, "{").when(afterDollar), double, character},
		clues: classClues + `^using using~System Console. .WriteLine( void~Main ^namespace public~class static~void string[ foreach( {get; ^var .Length ` +
			`^string ^bool ^decimal (string public~int public~string public~bool int[] new~int[ List< Dictionary< .Add( .Count .ToString( (\$"`,
	},
	{Name: "JavaScript", Braces: true, extensions: "js mjs cjs jsx", syntax: scriptSyntax, preamble: "import", clues: scriptClues},
	{
		Name: "TypeScript", Family: "JavaScript", Braces: true, extensions: "ts mts tsx", syntax: scriptSyntax, preamble: "import",
		clues: scriptClues + `:string :number :boolean :void ^interface :any number[] string[]`,
	},
	{
		Name: "Python", extensions: "py pyw", preamble: "import from",
		syntax: []delimiter{
			hash, tripleDouble.asComment().when(opensStatement), tripleSingle.asComment().when(opensStatement),
			tripleDouble, tripleSingle, quoted(`"`, escapes, "{").after(fPrefixes...), quoted("'", escapes, "{").after(fPrefixes...), double, single,
		},
		clues: `^def ):$ :$ ^elif else:$ ^import ^from ^print print( in~range self. None True False __name__ len( input( raw_input """ ''' ^''' f" f' .append( lambda ^# ^except /env~python ^class ]:$ (self`,
	},
	{
		Name: "Go", Braces: true, extensions: "go", preamble: "import package",
		syntax: []delimiter{slashes, stars, raw("`", "`"), double, character},
		clues:  braceClues + `package~main ^package ^func := fmt. ^import( ^import" !=nil =range []int []string struct{ ^var make( append( len( ^func( map[ nil ^type`,
	},
	{
		Name: "Rust", Braces: true, extensions: "rs", preamble: "use extern",
		syntax: []delimiter{slashes, nestedStars, hashedRaw.after("r", "br", "cr"), raw(`"`, `"`).after("r", "br", "cr"), longDouble, character},
		clues:  braceClues + `;$ );$ ^fn pub~fn let~mut ^let println! ^use ^impl &mut &str i32 usize Vec< .unwrap ^#[ )-> ^match Some( ::new( .iter() vec![ &self .len()`,
	},
	{Name: "Kotlin", Braces: true, extensions: "kt kts", syntax: modernSyntax, preamble: "import package", clues: braceClues + `^fun private~fun ^val ^var ^println( :Int :String when( listOf mutableListOf ){ for( if( ^class ^package fun~main import~kotlin import~java IntArray :Boolean until ${ it. data~class`},
	{Name: "Scala", Braces: true, extensions: "scala sc", syntax: modernSyntax, preamble: "import package", clues: braceClues + `^object ^def ^val ^println( :Int :Unit case~class import~scala match{`},
	{
		Name: "Swift", Braces: true, extensions: "swift", preamble: "import",
		syntax: []delimiter{slashes, nestedStars, hashedRaw, fenced("#", "#", "/", "/#*"), tripleDouble, quoted(`"`, escapes, `\(`)},
		clues:  braceClues + `import~Foundation import~UIKit ^func ^let ^var ^guard if~let \( print( :Int :String (_ ..< )-> ^class :Bool :[Int] :[String] .count .append( self. nil init( 1... 0...`,
	},
	{
		Name: "Dart", Braces: true, extensions: "dart", preamble: "import library part",
		syntax: []delimiter{
			slashes, nestedStars, raw(`"""`, `"""`).after("r"), raw("'''", "'''").after("r"), quoted(`"`, 0).after("r"), quoted("'", 0).after("r"),
			tripleDouble, tripleSingle, quoted(`"`, escapes, "${"), quoted("'", escapes, "${"),
		},
		clues: typedClues + `^import' dart: void~main() ^final ^print( @override List< ^var ${ ^class ^String (String ^bool List<int> List.filled List.generate ^late dynamic Future< .length this. for(var for(final`,
	},
	{
		Name: "PHP", Braces: true, extensions: "php phtml", host: html, preamble: "< use namespace require require_once include include_once declare",
		syntax: []delimiter{slashes, stars, hash.unless("["), hereDocument("<<<", ` '"`), quoted(`"`, escapes|manyLines, "{$"), longSingle, backticks},
		clues:  semicolonClues + `<?php ?php ?> ^\$ (\$ =\$ ,\$ $this ^echo function foreach( PHP_EOL`,
	},
	html,
	{Name: "CSS", Family: "HTML", Braces: true, extensions: "css scss less", syntax: []delimiter{stars, slashes.when(opensWord), raw("(", ")").after("url").unless(`"'`), double, single}, clues: `{$ ^}$ ;$ /* ^color: ^margin: ^padding: ^display: ^font- ^background ^@media`},
	{
		Name: "Ruby", extensions: "rb", preamble: "require require_relative",
		syntax: slices.Concat(verbatim(`$' $"`), questioned, eachChosen("% %q %Q %w %W %i %I %r %x", 1, opensArgument), []delimiter{
			hash, dataSection, block("=begin", "\n=end").when(atMargin), hereDocument("<<", `~-'"`).when(apartFromValue),
			pattern.when(opensArgument), quoted(`"`, escapes|manyLines, "#{"), longSingle, backticks,
		}),
		clues: `^def ^end$ ^puts ^require do| do$ .each ^elsif #{ attr_accessor ^unless nil ^=begin .new ^# .to_i /env~ruby`,
	},
	{
		Name: "Perl", Braces: true, extensions: "pm perl", preamble: "use package",
		syntax: slices.Concat(verbatim(`$' $"`), eachChosen("q qq qw qr m", 1, opensTerm), eachChosen("s tr y", 2, opensTerm), []delimiter{
			hash.when(opensCommand), dataSection, block("=", "\n=cut").when(atMargin).unless(" =~>"), hereDocument("<<", `~'"`).when(apartFromValue),
			pattern.when(opensArgument), longDouble, longSingle, backticks,
		}),
		clues: `;$ {$ ^}$ ^# ^my my\$ my@ use~strict use~warnings ^sub =~ bin/perl ^\$ (\$ =\$ ,\$ ^my( @_ =shift ^elsif }elsif unless( ^=head1 qw( ^1;$ );$`,
	},
	{
		Name: "R", Braces: true, extensions: "r", preamble: "library require",
		syntax: []delimiter{hash, fenced(`"`, "-", "(", `)*"`).after("r", "R"), fenced(`"`, "-", "[", `]*"`).after("r", "R"), fenced(`"`, "-", "{", `}*"`).after("r", "R"), longDouble, longSingle, backticks},
		clues:  `{$ ^}$ ^# <- <-function <-c ^library( %>% %in% data.frame TRUE FALSE paste( cat(`,
	},
	{
		Name: "Shell", extensions: "sh bash zsh ksh", preamble: "source",
		syntax: append(verbatim(`\' \" \\`), hash.when(opensCommand), raw("<<<", ""), hereDocument("<<", ` -'"\`).when(outsideArithmetic),
			quoted(`"`, escapes|manyLines, "$(", "${"), longSingle.when(afterDollar), quoted("'", manyLines)),
		clues: `bin/bash bin/sh /env~bash ^fi$ ^done ^esac ;then ;do ^echo if[ =$( "\$ ^# ^local`,
	},
	{
		Name: "SQL", extensions: "sql", syntax: []delimiter{dashes, stars, hash.when(opensLine), quoted("'", someEscapes|doubling|manyLines), doubledDouble, quoted("`", doubling)},
		clues: `^SELECT ^select FROM ^WHERE ^where JOIN GROUP~BY group~by ORDER~BY order~by CREATE~TABLE create~table INSERT~INTO insert~into PRIMARY~KEY VARCHAR ^-- ;$ );$ ^CREATE ^ALTER ^DROP ^UPDATE NOT~NULL not~null primary~key varchar( VALUES values( AS`,
	},
	{
		// Objective-C has the same extension, so a .m file's language is guessed.
		Name: "MATLAB", extensions: "mlx",
		syntax: []delimiter{block("%{", "%}").when(aloneOnLine), line("%"), doubledDouble, doubledSingle.when(apartFromValue)},
		clues:  `^% ^%% ;% ^end$ ^function ^function[ disp( fprintf(' zeros( ones( plot( ^clc ^clear ^elseif ~= .* .^ (:, =1: ;$ );$`,
	},
	{Name: "Objective-C", Family: "C", Braces: true, syntax: cSyntax, preamble: "# typedef", clues: cClues + `^#import ^@interface ^@implementation ^@end NSString NSLog`},
	{
		Name: "Haskell", extensions: "hs elm", preamble: "import module",
		syntax: []delimiter{dashes.unless("!#$%&*+./<=>?@\\^~"), nested("{-", "-}"), tripleDouble, double, character.when(apartFromValue)},
		clues:  `^-- {- ^module where$ import~Data import~qualified ::IO ::Int ::[ =do putStrLn ^deriving deriving( otherwise ^data ^|`,
	},
	{
		Name: "Lisp", extensions: "lisp lsp cl el scm ss rkt clj cljs",
		syntax: append(verbatim(`#\" #\; \" \; \\`), line(";"), nested("#|", "|#"), longDouble),
		clues:  `^; ^;; ^( (define (defun (defn (let (cond (lambda (car (cdr (if '( ^#lang`,
	},
	{
		Name: "OCaml", extensions: "ml mli sml", preamble: "open",
		syntax: []delimiter{nested("(*", "*)"), fenced("{", wordCharacters, "|", "|*}"), longDouble, character.when(apartFromValue)},
		clues:  `^(* *)$ ^let let~rec in$ with$ ;;$ ^| ^match ^open List. Printf. print_endline`,
	},
	{
		Name: "F#", extensions: "fs fsx", preamble: "open",
		syntax: []delimiter{slashes, nested("(*", "*)").unless(")"), verbatimDouble, raw(`"""`, `"""`), longDouble, character.when(apartFromValue)},
		clues:  `^// ^let let~rec with$ ^| ^match open~System printfn |> ^[<`,
	},
	{
		Name: "Lua", extensions: "lua", preamble: "require",
		syntax: []delimiter{fenced("--[", "=", "[", "]*]").asComment(), dashes, fenced("[", "=", "[", "]*]"), double, single},
		clues:  `^-- --[ ^local local~function ^function ^end$ then$ do$ ^elseif ~= ipairs pairs( nil print(`,
	},
	{Name: "Fortran", extensions: "f90 f95 f03 f08", preamble: "use program implicit", syntax: []delimiter{line("!"), doubledDouble, doubledSingle}, clues: fortranClues},
	{
		Name: "Fortran 77", Family: "Fortran", extensions: "f for f77", preamble: "PROGRAM IMPLICIT program implicit",
		syntax: []delimiter{line("!"), line("C").when(atMargin), line("c").when(atMargin), line("*").when(atMargin), doubledDouble, doubledSingle},
	},
	{
		Name: "VHDL", extensions: "vhd vhdl adb ads", preamble: "library use with LIBRARY USE",
		syntax: []delimiter{dashes, stars, doubledDouble, character.when(apartFromValue)},
		clues:  `^-- ;$ );$ ^entity ^architecture library~ieee library~IEEE std_logic STD_LOGIC std_logic_vector downto ^signal end~process ^begin$ is$`,
	},
	{Name: "Verilog", extensions: "v sv", preamble: "` import", syntax: []delimiter{slashes, stars, double}, clues: `^// ;$ );$ ^module ^endmodule ^always posedge ^assign ^wire ^reg`},
	{
		// Assemblers differ: ; is NASM's and MASM's, # is for MIPS and RISC-V but a number on ARM, which has @.
		Name: "Assembly", extensions: "asm s nasm a51",
		syntax: []delimiter{line(";"), hash.unless("-0123456789'"), line("@ "), slashes, stars, double, character, severalCharacters},
		clues:  `^; ^mov ^MOV ^movl ^movq ^jmp ^cmp ^ret$ ^syscall ^section. ^.text ^.data ^.globl ^.global ^li ^la ^lw ^addi ^beq ^jal ^ldr ^push eax rax $v0 $t0`,
	},
	{
		Name: "Visual Basic", extensions: "vb vbs bas", preamble: "Imports Option",
		syntax: []delimiter{line("'"), line("REM ").when(opensLine), line("Rem ").when(opensLine), doubledDouble},
		clues:  `^' ^Dim End~Sub End~If End~Function End~Module ^Module ^Sub ^Imports As~Integer As~String Then$ ^Next Console.`,
	},
	{
		Name: "Pascal", extensions: "pas pp dpr", preamble: "program uses Program Uses",
		syntax: []delimiter{slashes, block("{", "}"), block("(*", "*)"), doubledSingle},
		clues:  `;$ );$ ^program ^begin$ ^end; ^end. ^procedure := writeln( readln( :integer ^var$ ^uses`,
	},
	{Name: "Julia", extensions: "jl", preamble: "using import", syntax: []delimiter{nested("#=", "=#"), hash, tripleDouble, longDouble, backticks, character.when(apartFromValue)}, clues: `^# ^end$ ^function ^println( ^elseif push!( in~1: ::Int`},
	{Name: "Elixir", extensions: "ex exs", preamble: "import alias use", syntax: slices.Concat(questioned, []delimiter{hash, tripleDouble, tripleSingle, quoted(`"`, escapes|manyLines, "#{"), single}, eachChosen("~r ~R ~s ~S ~w ~c", 1, beforeNoQuote)), clues: `^# ^end$ do$ ^defmodule ^def ^defp IO.puts |> Enum.`},
	{Name: "Prolog", extensions: "pro erl", syntax: append(verbatim(`$" $' $%`), line("%"), stars, double, single.when(apartFromValue)), clues: `^% :- :-$ ).$ ),$ ^-module`},
}
