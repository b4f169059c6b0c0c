## Packagers may set these two on make's command line.
bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions

dist_zshcompletion_DATA = %D%/_shufflecrypt
dist_noinst_DATA += %D%/shufflecrypt.bash

## bash-completion loads a file by the name of the command.
completed_commands = shufflecrypt shufflecrypt-sim shufflecrypt-host
install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(bashcompletiondir)"
	for command in $(completed_commands); do \
	    $(INSTALL_DATA) $(srcdir)/%D%/shufflecrypt.bash "$(DESTDIR)$(bashcompletiondir)/$$command" \
	    || exit; done
uninstall-local:
	for command in $(completed_commands); do rm -f "$(DESTDIR)$(bashcompletiondir)/$$command"; done
