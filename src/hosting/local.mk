noinst_LIBRARIES += %D%/libhosting.a
%C%_libhosting_a_SOURCES =
include %D%/folder/local.mk
include %D%/game/local.mk
include %D%/login/local.mk
include %D%/players/local.mk
include %D%/server/local.mk
