#include "system/executable.h"

#include "base/file.h"

#include <elf.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_TABLE_BYTES = 64 << 20 };

typedef struct {
    int fd;
    Elf64_Ehdr header;
} ElfFile;

static bool read_at(const ElfFile *file, uint64_t offset, void *bytes, size_t size) {
    return pread(file->fd, bytes, size, (off_t)offset) == (ssize_t)size;
}

static bool open_elf(const char *path, ElfFile *file) {
    Error ignored;
    if ((file->fd = file_open(path, &(struct stat){}, &ignored)) < 0) return false;
    if (read_at(file, 0, &file->header, sizeof file->header) &&
        !memcmp(file->header.e_ident, ELFMAG, SELFMAG) &&
        file->header.e_ident[EI_CLASS] == ELFCLASS64)
        return true;
    close(file->fd);
    return false;
}

uint64_t executable_loaded_bytes(const char *path) {
    ElfFile file;
    Elf64_Phdr segments[32];
    uint64_t bytes = 0;
    if (!open_elf(path, &file)) return 0;
    size_t count = size_min(file.header.e_phnum, COUNT_OF(segments));
    if (read_at(&file, file.header.e_phoff, segments, count * sizeof *segments))
        for (size_t i = 0; i < count; i++)
            if (segments[i].p_type == PT_LOAD) bytes += segments[i].p_memsz;
    close(file.fd);
    return bytes;
}

static bool read_section_header(const ElfFile *file, size_t index, Elf64_Shdr *section) {
    return read_at(file, file->header.e_shoff + index * sizeof *section, section, sizeof *section);
}

/* The contents are followed by a NUL. They are empty if they cannot be read. */
static Str read_section(Arena *arena, const ElfFile *file, const Elf64_Shdr *section) {
    size_t size = size_min(section->sh_size, MAX_TABLE_BYTES);
    char *bytes = arena_zeroed(arena, size + 1, 1);
    return (Str){bytes, read_at(file, section->sh_offset, bytes, size) ? size : 0};
}

/* gcc names a static local `table.0`, and clang `main.table`. C++ puts each part of a name after
   its length, as in `_ZZ4mainE5table`. */
static const char *source_name(Arena *arena, Str symbol) {
    Str name = symbol, part;
    uint64_t length;
    if (str_starts_with(symbol, "_Z")) {
        while (symbol.size) {
            bool has_part = str_next_number(&symbol, &length) && length;
            if (has_part) name = str_take(symbol, length);
            symbol = str_drop(symbol, has_part ? length : 1);
        }
    }
    for (Str rest = name; rest.size;) {
        str_cut(rest, ".", &part, &rest);
        if (part.size && !is_digit(part.data[0])) name = part;
    }
    return str_copy(arena, name);
}

static int largest_first(const void *a, const void *b) {
    uint64_t x = ((const StaticVariable *)a)->bytes, y = ((const StaticVariable *)b)->bytes;
    return (x < y) - (x > y);
}

StaticVariables executable_large_variables(Arena *arena, const char *path, uint64_t least_bytes) {
    StaticVariables variables = {};
    ElfFile file;
    Elf64_Shdr table, strings;
    if (!open_elf(path, &file)) return variables;
    for (size_t i = 0; i < file.header.e_shnum && read_section_header(&file, i, &table); i++) {
        if (table.sh_type != SHT_SYMTAB || !read_section_header(&file, table.sh_link, &strings))
            continue;
        Str symbols = read_section(arena, &file, &table);
        Str names = read_section(arena, &file, &strings);
        for (size_t j = 0; j < symbols.size / sizeof(Elf64_Sym); j++) {
            const Elf64_Sym *symbol = (const Elf64_Sym *)symbols.data + j;
            if (ELF64_ST_TYPE(symbol->st_info) != STT_OBJECT || symbol->st_size < least_bytes)
                continue;
            const char *name = source_name(arena, str_from(str_drop(names, symbol->st_name).data));
            VEC_PUSH(arena, variables, (StaticVariable){name, symbol->st_size});
        }
    }
    close(file.fd);
    if (variables.count) qsort(variables.at, variables.count, sizeof *variables.at, largest_first);
    return variables;
}
