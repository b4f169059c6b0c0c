dist_man_MANS +=
dist_man_MANS += %D%/shufflecrypt-files.5
