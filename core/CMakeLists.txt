find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(life)
add_subdirectory(formats)
add_subdirectory(opencl)
add_subdirectory(engines)
add_subdirectory(simulation)
add_subdirectory(bench)
