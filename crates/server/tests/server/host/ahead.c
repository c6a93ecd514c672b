/* Preloaded into Redis, whose allocator deadlocks under libfaketime: its clock is 400 days ahead. */
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

int gettimeofday(struct timeval *restrict now, void *restrict zone) {
  struct timespec real;
  if (syscall(SYS_clock_gettime, CLOCK_REALTIME, &real) != 0) return -1;
  now->tv_sec = real.tv_sec + 400 * 24 * 3600;
  now->tv_usec = real.tv_nsec / 1000;
  return 0;
}
