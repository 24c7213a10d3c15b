// Two things that Go needs, which Windows 10 has and Wine 8 lacks. Built as bcryptprimitives.dll,
// this is loaded by every Go program, so the program under test stays as it is released.
#include <string.h>
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
	return RtlGenRandom(data, size);
}

// os.RemoveAll tries a new way to delete, and takes the old one if it is told "no such class".
// Wine says "not implemented" instead, and nothing is deleted.
static const NTSTATUS notImplemented = 0xC0000002, noSuchClass = 0xC0000003;
static NTSTATUS (WINAPI *winesSetInformation)(HANDLE, void *, void *, ULONG, ULONG);

static NTSTATUS WINAPI setInformation(HANDLE file, void *result, void *data, ULONG size, ULONG class) {
	NTSTATUS status = winesSetInformation(file, result, data, size, class);
	return status == notImplemented ? noSuchClass : status;
}

static void *WINAPI findFunction(HMODULE library, LPCSTR name) {
	void *found = GetProcAddress(library, name);
	if (IS_INTRESOURCE(name) || strcmp(name, "NtSetInformationFile") != 0) {
		return found;
	}
	winesSetInformation = found;
	return setInformation;
}

// DllMain puts findFunction in the place of the program's GetProcAddress.
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *reserved) {
	char *program = (char *)GetModuleHandleW(NULL);
	IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
	IMAGE_IMPORT_DESCRIPTOR *import = (void *)(program +
		headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
	void *original = GetProcAddress(GetModuleHandleW(L"kernel32"), "GetProcAddress");
	for (; reason == DLL_PROCESS_ATTACH && import->Name; import++) {
		for (void **slot = (void *)(program + import->FirstThunk); *slot; slot++) {
			if (*slot == original) {
				*slot = findFunction;
			}
		}
	}
	return TRUE;
}
