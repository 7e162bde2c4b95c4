package dev.orrery.sample.arena;

import dev.orrery.managers.SettingsComponentManager;

/** A settings manager: it allows one {@link Rules} in a world, and finds it for everyone else. */
public final class RulesManager extends SettingsComponentManager<Rules> {
  RulesManager() {
    super(Rules.class);
  }
}
