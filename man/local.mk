dist_man_MANS += %D%/shufflecrypt-files.5
dist_man_MANS += %D%/shufflecrypt.6
dist_man_MANS += %D%/libshufflecrypt.3
dist_man_MANS += %D%/shufflecrypt-rules.7
dist_man_MANS += %D%/shufflecrypt-sim.6
dist_man_MANS += %D%/shufflecrypt-design.7
dist_man_MANS += %D%/shufflecrypt-host.8
