ludostep_library(platform OPTIMIZE -Og HEADERS json USES core_base Threads::Threads)
