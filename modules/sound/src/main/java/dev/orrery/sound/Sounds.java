package dev.orrery.sound;

import com.google.inject.Inject;
import dev.orrery.sound.SoundDevice.Kind;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Captured;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.SavedAs;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import dev.orrery.world.asset.Assets;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Plays a world's effects and music. Install {@link SoundModule} and inject it:
 *
 * <pre>{@code
 * sounds.playMusic(new AssetPath("music/cave.ogg"), 0.5f);
 * sounds.play(SoundEffect.of(new AssetPath("sounds/jump.wav")));
 * }</pre>
 *
 * <p>Call it in a step or between steps. The device starts it in the next {@code world.present}. An
 * effect is a presentation event, so a replayed step does not play it again. Nor is it heard twice
 * if the replay moves it to a nearby step or changes its volume, pan or pitch. The music and its
 * position are state, and follow a restore or a loaded save. A file that is missing or cannot be
 * played is silent, and a problem of {@link Assets}.
 *
 * @since 1.1.0
 */
@SavedAs("Sounds")
public final class Sounds extends WorldModule {
  // A world that ran unseen for a while must not play all that it missed at once.
  private static final int MAX_EFFECTS_PER_FRAME = 16;

  @Captured private @Nullable SoundEffect music;
  @Captured private boolean musicRepeats;
  @Captured private double musicSeconds;

  private final EventChannel<SoundEffect> effects;
  private final EventReader<SoundEffect> newEffects;
  private final Deque<SoundEffect> effectsToStart = new ArrayDeque<>();
  private final SoundLoopManager loops;
  private final RecentEffects recent = new RecentEffects();
  private final Clips clips;
  private final LoopsAndMusic voices;
  private float effectsVolume = 1;
  private float musicVolume = 1;

  @Inject
  Sounds(EventChannel<SoundEffect> effects, SoundLoopManager loops, Assets assets) {
    this.effects = effects;
    this.loops = loops;
    newEffects = effects.presentationReader();
    clips = new Clips(assets);
    voices = new LoopsAndMusic(clips);
  }

  /** Plays a sound once. It is heard to its end, also if the world is paused or rolled back. */
  public void play(SoundEffect effect) {
    effects.send(effect);
    recent.onPlay(effect, world().clock().tick());
  }

  /**
   * Repeats a piece of music, in place of any other. If it is repeating already, only its volume
   * changes, so calling this in every step makes a fade.
   *
   * @throws IllegalArgumentException if the volume is not from 0 to 1
   */
  public void playMusic(AssetPath file, float volume) {
    SoundEffect next = SoundEffect.of(file).withVolume(volume);
    if (!musicRepeats || !file.equals(music())) {
      musicSeconds = 0;
    }
    music = next;
    musicRepeats = true;
  }

  /**
   * Plays a piece of music once from its start, in place of any other.
   *
   * @throws IllegalArgumentException if the volume is not from 0 to 1
   */
  public void playMusicOnce(AssetPath file, float volume) {
    music = SoundEffect.of(file).withVolume(volume);
    musicRepeats = false;
    musicSeconds = 0;
  }

  /** Stops the music, if there is any. A {@link SoundLoop} goes on. */
  public void stopMusic() {
    music = null;
    musicRepeats = false;
    musicSeconds = 0;
  }

  /** Returns the music that was started last, even if it has ended, or null if it was stopped. */
  public @Nullable AssetPath music() {
    return music == null ? null : music.sound();
  }

  /** Returns the player's volume for effects and loops, which at first is 1. */
  public float effectsVolume() {
    return effectsVolume;
  }

  /**
   * Sets the player's volume for effects and loops. It is not part of the world's state.
   *
   * @throws IllegalArgumentException if it is not from 0 to 1
   */
  public void setEffectsVolume(float volume) {
    effectsVolume = SoundEffect.check("volume", volume, 0, 1);
  }

  /** Returns the player's volume for music, which at first is 1. */
  public float musicVolume() {
    return musicVolume;
  }

  /**
   * Sets the player's volume for music. It is not part of the world's state.
   *
   * @throws IllegalArgumentException if it is not from 0 to 1
   */
  public void setMusicVolume(float volume) {
    musicVolume = SoundEffect.check("volume", volume, 0, 1);
  }

  /** Returns the device, or null if the world is silent. */
  public @Nullable SoundDevice device() {
    return clips.device();
  }

  /**
   * Plays through a device from now on, or with null through none. The device is closed when it is
   * replaced or the world closes. Music and loops go on from where the world has them.
   */
  public void setDevice(@Nullable SoundDevice device) {
    voices.stopAll();
    clips.setDevice(device);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("advance", this::advance).in(Phase.POST_TRANSFORM).whenSimulating();
    schedule.add("play", this::present).in(Phase.PRESENT);
  }

  @Override
  protected void onRestored() {
    voices.markRestored();
    recent.onRestored(world().clock().tick());
  }

  @Override
  protected void onSimulationStopped() {
    // A rollback to the first step stops the simulation too, but only for a moment.
    if (!world().isRestoring()) {
      voices.stopAll();
      clips.closeAll();
    }
  }

  @Override
  protected void deinitialize() {
    setDevice(null);
  }

  private void advance(UpdateContext step) {
    if (music != null) {
      musicSeconds += step.realDelta();
    }
  }

  private void present(UpdateContext frame) {
    newEffects.read(this::keepIfRecent);
    recent.takeRepeats(frame.realDelta()).forEach(effectsToStart::remove);
    if (world().runMode() == RunMode.SIMULATION) {
      clips.applyAssetChanges();
      for (SoundEffect effect : effectsToStart) {
        clips.start(atPlayersVolume(effect, Kind.EFFECT), Kind.EFFECT, 0);
      }
      presentLoopsAndMusic(frame.realDelta());
    }
    effectsToStart.clear();
  }

  private void keepIfRecent(SoundEffect effect) {
    if (effectsToStart.size() == MAX_EFFECTS_PER_FRAME) {
      effectsToStart.removeFirst();
    }
    effectsToStart.addLast(effect);
  }

  private void presentLoopsAndMusic(float realDelta) {
    voices.beginFrame(realDelta, world().isPaused());
    if (music != null) {
      Kind kind = musicRepeats ? Kind.MUSIC : Kind.MUSIC_ONCE;
      voices.keepPlaying(LoopsAndMusic.NO_OWNER, atPlayersVolume(music, kind), kind, musicSeconds);
    }
    for (SoundLoop loop : loops.active()) {
      if (loop.started != null) {
        Kind kind = loop.music ? Kind.MUSIC : Kind.LOOP;
        SoundEffect settings = atPlayersVolume(loop.settings(loop.started), kind);
        voices.keepPlaying(loop.owner().id(), settings, kind, loop.seconds);
      }
    }
    voices.endFrame();
  }

  private SoundEffect atPlayersVolume(SoundEffect sound, Kind kind) {
    return sound.withVolume(sound.volume() * (kind.isMusic() ? musicVolume : effectsVolume));
  }
}
