// The page's C library refuses this header, which many templates include and never use.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef int jmp_buf[1];
#define setjmp(place) 0
// It is declared and not defined, so a program that does jump is told that the page cannot.
__attribute__((noreturn)) void longjmp(jmp_buf place, int value);

#ifdef __cplusplus
}
#endif
