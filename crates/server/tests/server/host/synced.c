/* Preloaded into the server: each time it syncs a file, this copies that file into the folder named
 * by SYNCED. That folder is then all that a power cut is sure to leave. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int sync_and_copy(const char *call, int file) {
  char link[64], path[4096] = {0}, draft[8192], copy[8192], block[65536];
  struct stat facts;
  snprintf(link, sizeof link, "/proc/self/fd/%d", file);
  if (fstat(file, &facts) == 0 && S_ISREG(facts.st_mode) && readlink(link, path, sizeof path - 1) > 0) {
    snprintf(draft, sizeof draft, "%s/draft", getenv("SYNCED"));
    snprintf(copy, sizeof copy, "%s%s", getenv("SYNCED"), strrchr(path, '/'));
    int out = open(draft, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    ssize_t size;
    for (off_t at = 0; (size = pread(file, block, sizeof block, at)) > 0; at += size) {
      if (write(out, block, size) != size) abort();
    }
    if (close(out) != 0 || rename(draft, copy) != 0) abort();
  }
  return ((int (*)(int))dlsym(RTLD_NEXT, call))(file);
}

int fsync(int file) { return sync_and_copy("fsync", file); }
int fdatasync(int file) { return sync_and_copy("fdatasync", file); }
