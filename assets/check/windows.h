/* The little of Windows that console games use. Colours and titles are left out. */
#pragma once
#include <stdlib.h>

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned DWORD;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleCP(...) 1
#define SetConsoleOutputCP(...) 1
#define Beep(...) 1

#ifdef __cplusplus
extern "C"
#endif
void Sleep(unsigned);
