package dev.orrery.platformer.effects;

import dev.orrery.sound.SoundEffect;
import dev.orrery.world.AssetPath;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something to hear, and perhaps to see. Its sound is the file of its name. */
@SuppressWarnings("ImmutableEnumChecker") // AssetPath and SoundEffect are immutable.
public enum Effect {
  ALERT(null),
  CHECKPOINT("sparkle"),
  COIN("sparkle"),
  CRUMBLE(null),
  GEM("sparkle"),
  GOAL("sparkle"),
  HURT("puff"),
  JUMP("dust"),
  LAND("dust"),
  MENU(null),
  REWIND(null),
  SPRING(null),
  STEP(null),
  STOMP("puff");

  final @Nullable AssetPath prefab;
  final SoundEffect sound;

  Effect(@Nullable String prefab) {
    this.prefab = prefab == null ? null : new AssetPath("effects/" + prefab + ".prefab.json");
    sound = SoundEffect.of(new AssetPath("sounds/" + name().toLowerCase(Locale.ROOT) + ".wav"));
  }
}
