package dev.orrery.managers;

/** How a {@link ComponentManager} updates its components. */
public enum ManagerKind {
  /** Not at all: they act in callbacks and message handlers. */
  NO_UPDATE,

  /** All of them, each step; see {@link SimpleComponentManager}. */
  SIMPLE,

  /** Those that are awake; see {@link SelectiveComponentManager}. */
  SELECTIVE,

  /** A few each step, in turn; see {@link AmortizedComponentManager}. */
  AMORTIZED,

  /** Not at all, and there is at most one; see {@link SettingsComponentManager}. */
  SETTINGS,

  /** By the update functions that the manager schedules itself. */
  CUSTOM
}
