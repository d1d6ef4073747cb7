# What `cmake --install` puts in place, and the .deb that `cpack` makes of it.
include(GNUInstallDirs)

# The paths in it are relative to itself, so it holds under any prefix.
file(RELATIVE_PATH headers_from_libraries "${CMAKE_INSTALL_FULL_LIBDIR}"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(server/packaging/herald.pc.in herald.pc @ONLY)

install(TARGETS herald libherald)
install(DIRECTORY core/include/herald TYPE INCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/herald.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES server/packaging/herald.service DESTINATION lib/systemd/system)
install(FILES api-docs/herald.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(DIRECTORY api-docs/ TYPE DOC PATTERN herald.1 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_CONTACT "unspecified" CACHE STRING "The Maintainer of the .deb: whoever hands it out")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Players file attacks, a neutral Battle Director rolls them, and anyone can
audit the log offline. This package holds the daemon, its systemd unit, and
libherald, which resolves fights in other programs.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, passwd")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "caddy, libgmp-dev, libjansson-dev, libpcre2-dev, libsodium-dev, libutf8proc-dev, pkgconf")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND "${CMAKE_CURRENT_LIST_DIR}/debian/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
