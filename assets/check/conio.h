/* What the textbooks of MS-DOS use. The functions are in support.c. */
#pragma once
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), getche(void), _getch(void), _getche(void), kbhit(void), _kbhit(void);
void clrscr(void), randomize(void), gotoxy(int, int), textcolor(int), textbackground(int);
void delay(unsigned);
#ifdef __cplusplus
}
#endif
