# The compiler's and the linker's defences. tests/ship/run looks for them in the Release binary.
include(CheckPIESupported)
check_pie_supported()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    set(branch_protection -fcf-protection=full)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
    set(branch_protection -mbranch-protection=standard)
endif()

# Fortifying needs the optimiser, and hides calls from the sanitizers.
if(NOT HERALD_SANITIZE)
    set(hardening -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3 -fstack-protector-strong
                  -fstack-clash-protection ${branch_protection})
    add_compile_options("$<$<CONFIG:Release,RelWithDebInfo,MinSizeRel>:${hardening}>")
    add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack)
endif()
