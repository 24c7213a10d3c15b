// Holds a file as Excel does, until the input ends: others may read it, but not write, rename or delete it.
#include <stdio.h>
#include <windows.h>

int wmain(int argc, wchar_t **argv) {
	HANDLE file = CreateFileW(argv[1], GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
	if (file == INVALID_HANDLE_VALUE) {
		return 1;
	}
	puts("held");
	fflush(stdout);
	getchar();
	return 0;
}
