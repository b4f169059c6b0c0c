/* Runs a program to its end, without a terminal. */
#ifndef TESTS_SUPPORT_PROCESS_H
#define TESTS_SUPPORT_PROCESS_H

#define GAME_PROGRAM (BUILD_DIR "/shufflecrypt")
#define SIM_PROGRAM (BUILD_DIR "/shufflecrypt-sim")
#define HOST_PROGRAM (BUILD_DIR "/shufflecrypt-host")

/* A list of strings that ends in NULL. */
#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

struct finished {
    int status; /* the exit status, or 128 plus the signal */
    char *out;
    char *err;
};

/* `changes` lists NAME=VALUE to set and NAME to unset. It and `input` may be NULL. */
struct finished process_run(const char *const argv[], const char *const changes[],
                            const char *input);
void finished_free(struct finished *finished);

/* For a child that is about to exec: applies such a list to its environment. */
void environment_change(const char *const changes[]);

#endif
