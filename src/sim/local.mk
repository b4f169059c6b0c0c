noinst_LIBRARIES += %D%/libsim.a
%C%_libsim_a_SOURCES =
include %D%/audit/local.mk
include %D%/balance/local.mk
