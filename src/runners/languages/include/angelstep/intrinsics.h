// Stands in for the headers of x86's instructions. Most templates that include one use none, or only the clock.
#pragma once

#include <time.h>

#define __rdtsc() ((unsigned long long)clock())
#define _mm_popcnt_u32 __builtin_popcount
#define _mm_popcnt_u64 __builtin_popcountll
