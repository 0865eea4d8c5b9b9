// Contestants set a limit only to get a larger stack, which the page gives anyway.
#pragma once

#include_next <sys/resource.h>

typedef unsigned long long rlim_t;
struct rlimit {
  rlim_t rlim_cur, rlim_max;
};

enum { RLIMIT_DATA = 2, RLIMIT_STACK = 3, RLIMIT_AS = 9 };
#define RLIM_INFINITY (~0ULL)

static inline signed getrlimit(signed resource, struct rlimit* limit) {
  limit->rlim_cur = limit->rlim_max = RLIM_INFINITY;
  return 0;
}

static inline signed setrlimit(signed resource, const struct rlimit* limit) { return 0; }
