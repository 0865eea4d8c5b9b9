// On Linux, <stdlib.h> brings these names with it.
#pragma once

typedef unsigned short ushort;
typedef unsigned uint;
typedef unsigned long long ulong;
