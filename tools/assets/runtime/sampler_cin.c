/* The sampler for a C++ solution. It also traces reads from an istream that has ended. */
#include "sampler.c" // NOLINT(bugprone-suspicious-include): it extends that file

/* These are the linker's names for std::ios::eof(), and below for the functions that read. */
_Bool ios_eof(const void *ios) __asm__("_ZNKSt9basic_iosIcSt11char_traitsIcEE3eofEv");

/* An istream's ios is a virtual base. The C++ ABI keeps its offset three words before the start of
   the virtual table. */
static int stream_has_ended(void *stream) {
    const intptr_t *virtual_table = *(intptr_t **)stream;
    return ios_eof((char *)stream + virtual_table[-3]);
}

#define WRAP_EXTRACT(name) \
    WRAP_READ(void *, name, "cin >>", stream_has_ended(in), (void *in, void *to), (in, to))

/* operator>> for int, long long, double, char and std::string, and then std::getline. */
WRAP_EXTRACT(_ZNSirsERi)
WRAP_EXTRACT(_ZNSi10_M_extractIxEERSiRT_)
WRAP_EXTRACT(_ZNSi10_M_extractIdEERSiRT_)
WRAP_EXTRACT(_ZStrsIcSt11char_traitsIcEERSt13basic_istreamIT_T0_ES6_RS3_)
WRAP_EXTRACT(
    _ZStrsIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EE)
WRAP_READ(
    void *,
    _ZSt7getlineIcSt11char_traitsIcESaIcEERSt13basic_istreamIT_T0_ES7_RNSt7__cxx1112basic_stringIS4_S5_T1_EES4_,
    "getline", stream_has_ended(in), (void *in, void *to, char end), (in, to, end))
