// Bench measures every figure of docs/benchmarks.md but the page's, and prints
// Markdown tables. Run it through `make bench` or `make reproduce`.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"whowrote/core/corpus"
)

var (
	corpora = flag.String("corpora", "", "the folder that holds the corpora")
	aiSOCO  = flag.String("ai-soco", "", "AI-SOCO's folder, if not CORPORA/ai-soco")
	binary  = flag.String("binary", "bin/whowrote", "the full build of the command line")
	peers   = flag.String("peers", "bin/peers", "the folder into which the Makefile installs the peers")
	child   = flag.Bool("measure", false, "only measure the command that follows")
)

var sections = map[string]func(){
	"ablations": ablations,
	"accuracy":  accuracy,
	"speed":     speed,
	"peers":     comparePeers,
	"scale":     scale,
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if *child {
		measure(flag.Args())
		return
	}
	*aiSOCO = cmp.Or(*aiSOCO, filepath.Join(*corpora, "ai-soco"))
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	for _, name := range flag.Args() {
		if sections[name] == nil {
			log.Fatalf("no section is called %q", name)
		}
		fmt.Printf("\n## %s\n", name)
		sections[name]()
	}
}

// A benchmark that fails has nothing to report, so any error ends the run.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func read(path string) *corpus.Corpus {
	name := filepath.Base(path)
	return must(corpus.Read([]corpus.Source{{Name: name, FS: os.DirFS(filepath.Dir(path)), Path: name}}, corpus.Options{}))
}

// only returns the submissions that keep accepts, in order.
func only(c *corpus.Corpus, keep func(corpus.Submission) bool) *corpus.Corpus {
	kept := &corpus.Corpus{}
	for _, s := range c.Submissions {
		if keep(s) {
			kept.Submissions = append(kept.Submissions, s)
		}
	}
	return kept
}

func header(cells ...string) {
	fmt.Println()
	row(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
}

func row(cells ...string) { fmt.Printf("| %s |\n", strings.Join(cells, " | ")) }

func percent(share float64) string { return fmt.Sprintf("%.2f", 100*share) }

func megabytes(bytes int) string { return fmt.Sprintf("%.2f MB", float64(bytes)/1e6) }
