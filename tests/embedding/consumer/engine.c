/* Holds one match, and answers each line of JSON-RPC as `tacta engine` does. */
#include <stdio.h>
#include <tacta.h>

int main(void) {
  static char line[1 << 20];
  tacta_match* match;
  tacta_status status = tacta_match_new(1, &match);
  while (status == TACTA_OK && fgets(line, sizeof line, stdin)) {
    char* reply;
    status = tacta_match_request(match, line, &reply);
    if (reply) puts(reply);
    fflush(stdout);
    tacta_text_free(reply);
  }
  if (status != TACTA_OK) fprintf(stderr, "%s\n", tacta_error_message());
  tacta_match_free(match);
  return status != TACTA_OK;
}
