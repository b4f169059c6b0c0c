/*
 * A target takes any bytes, hands them to one parser, and aborts if a promise about the result is
 * broken. libFuzzer searches for such bytes, and test_corpus replays those kept under corpus/.
 */
#ifndef TESTS_FUZZ_TARGET_H
#define TESTS_FUZZ_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

struct target {
    const char *name;
    void (*run)(const uint8_t *bytes, size_t length);
};

extern const struct target targets[];
extern const size_t target_count;

void fuzz_actions(const uint8_t *bytes, size_t length);
void fuzz_arguments(const uint8_t *bytes, size_t length);
void fuzz_invocation(const uint8_t *bytes, size_t length);
void fuzz_config(const uint8_t *bytes, size_t length);
void fuzz_home(const uint8_t *bytes, size_t length);
void fuzz_host(const uint8_t *bytes, size_t length);
void fuzz_keys(const uint8_t *bytes, size_t length);
void fuzz_recording(const uint8_t *bytes, size_t length);
void fuzz_scores(const uint8_t *bytes, size_t length);
void fuzz_training(const uint8_t *bytes, size_t length);
void fuzz_typed(const uint8_t *bytes, size_t length);
void fuzz_step(const uint8_t *bytes, size_t length);

/* Unlike assert, no build turns it off. */
#define require(condition) ((condition) ? (void)0 : broken_promise(#condition, __FILE__, __LINE__))
_Noreturn void broken_promise(const char *condition, const char *file, int line);

/* Whether a terminal would only print it. */
bool is_harmless(const char *text);

/* The bytes as a string, which the caller frees. */
char *string_of(const uint8_t *bytes, size_t length);

/* The bytes in a file, whose path is the same each time. It is removed at exit. */
const char *file_of(const uint8_t *bytes, size_t length);

#endif
