ludostep_library(files FOLDERS files USES core_base)
