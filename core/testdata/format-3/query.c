#include <assert.h>
#include <stdio.h>
#include <string.h>

/** @brief pieces that spaces cut buf into */
static unsigned pieces( char * const buf ) {
  unsigned acc = 0u;
  for ( const char * cur = strtok( buf, " " ); NULL != cur; cur = strtok( NULL, " " ) ) {
    ++acc;
  }
  return acc;
}

/** @brief writes one number */
static void show( const unsigned cur ) {
  printf( "=> %u\n", cur );
}

int main( void ) {
  char buf[ 512 ] = { 0 };
  const int got = scanf( "%511[^\n]", buf );
  assert( 1 == got );
  show( pieces( buf ) );
}
