/* Old compilers let main return void. This calls such a main from a proper one. */
void void_main();
int main() { void_main(); }
#define main(...) void_main()
