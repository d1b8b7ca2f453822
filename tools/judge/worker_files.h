/* The files in memory that a worker uses for one run after another. Programs get these copies, so
   none of them can harm a user's file, or what the next program reads. */
#pragma once

#include "base/error.h"

typedef struct {
    int input, answer, output;
    int remarks;             /* what a checker printed */
    int generated, answered; /* what the generator and the reference printed */
    int replayed, recorded;  /* the generator's choices */
    const char *folder;      /* in which the worker's programs run */
    int open_folder;
} WorkerFiles;

/* The calling thread's files; null on failure. */
const WorkerFiles *worker_files(Error *error);
/* Replaces `*fd`, one of the files above or NO_FILE, with a descriptor to give to a program. It has
   that access (O_RDONLY or O_WRONLY), and no offset or flag of the last run. O_WRONLY also empties
   the file. The caller does not close it. */
bool worker_files_rewind(int *fd, int access, Error *error);
/* Removes whatever a program left in the folder, so that the next one does not find it. */
void worker_files_empty_folder(const WorkerFiles *files);
/* Makes `text` the whole contents of one of the files. */
bool worker_files_write(int fd, Str text, Error *error);
