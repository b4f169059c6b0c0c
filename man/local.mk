dist_man_MANS += %D%/shufflecrypt-files.5
dist_man_MANS += %D%/shufflecrypt.6
