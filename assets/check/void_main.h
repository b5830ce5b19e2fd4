/* Old compilers let main return void. This calls such a main from a proper one,
   which is weak because each of a program's sources gets a copy. */
#ifdef MAIN_PARAMETERS
void void_main(MAIN_PARAMETERS);
__attribute__((weak)) int main(int count, char **words) {
    ((void (*)(int, char **))void_main)(count, words);
}
#define main(...) void_main(__VA_ARGS__)
#else
void void_main();
__attribute__((weak)) int main() { void_main(); }
#define main(...) void_main()
#endif
