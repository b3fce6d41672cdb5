ludostep_library(platform USES core_base Threads::Threads)
