package dev.orrery.scene.internal.conversion;

import com.google.inject.Inject;
import java.util.Set;

/**
 * Everything that was given to a {@code SceneBinder}. Guice binds neither set until it has a
 * member.
 */
public final class Conversions {
  @Inject(optional = true)
  private Set<Codec<?, ?>> codecs = Set.of();

  @Inject(optional = true)
  private Set<Migration> migrations = Set.of();

  @Inject
  Conversions() {}

  public Set<Codec<?, ?>> codecs() {
    return codecs;
  }

  public Set<Migration> migrations() {
    return migrations;
  }
}
