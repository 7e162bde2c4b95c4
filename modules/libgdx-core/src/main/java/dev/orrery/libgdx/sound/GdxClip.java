package dev.orrery.libgdx.sound;

import com.badlogic.gdx.Audio;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.google.common.base.Throwables;
import dev.orrery.sound.SoundDevice.Clip;
import dev.orrery.sound.SoundDevice.Kind;
import dev.orrery.sound.SoundDevice.Voice;
import dev.orrery.sound.SoundEffect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One file: decoded once for effects and loops, and streamed for each voice of music. */
final class GdxClip implements Clip {
  /** A longer file is likely to be music, so it is decoded only if it is played as an effect. */
  private static final double MAX_SECONDS_TO_PREDECODE = 10;

  private final Audio audio;
  private final SoundFile file;
  private final Consumer<GdxClip> onClosed;
  private final List<Music> streams = new ArrayList<>();
  private @Nullable Sound decoded;
  private boolean closed;

  GdxClip(Audio audio, SoundFile file, Consumer<GdxClip> onClosed) throws IOException {
    this.audio = audio;
    this.file = file;
    this.onClosed = onClosed;
    if (file.seconds <= MAX_SECONDS_TO_PREDECODE) {
      try {
        decoded = audio.newSound(file);
      } catch (RuntimeException e) {
        throw unplayable(e);
      }
    }
  }

  @Override
  public Voice start(SoundEffect settings, Kind kind, double seconds) throws IOException {
    if (closed) {
      throw new IOException("The libGDX application has ended. Call Sounds.setDevice(null).");
    }
    try {
      return kind.isMusic() ? stream(settings, kind, seconds) : play(settings, kind);
    } catch (RuntimeException e) {
      throw unplayable(e);
    }
  }

  @Override
  public void close() {
    closed = true;
    streams.forEach(Music::dispose);
    streams.clear();
    if (decoded != null) {
      decoded.dispose();
      decoded = null;
    }
    onClosed.accept(this);
  }

  private Voice play(SoundEffect settings, Kind kind) {
    if (decoded == null) {
      decoded = audio.newSound(file);
    }
    long id =
        kind.repeats()
            ? decoded.loop(settings.volume(), settings.pitch(), settings.pan())
            : decoded.play(settings.volume(), settings.pitch(), settings.pan());
    return new SoundVoice(decoded, id);
  }

  private Voice stream(SoundEffect settings, Kind kind, double seconds) {
    Music music = audio.newMusic(file);
    double position = kind.repeats() ? seconds % file.seconds : seconds;
    if (position >= file.seconds) {
      music.dispose();
      return new MusicVoice(music);
    }
    streams.add(music);
    music.setLooping(kind.repeats());
    // libGDX seeks only in music that has been started, which must not be heard meanwhile.
    music.setVolume(0);
    music.play();
    if (position > 0) {
      music.setPosition((float) position);
    }
    music.setPan(settings.pan(), settings.volume());
    music.setOnCompletionListener(this::free);
    return new MusicVoice(music);
  }

  private void free(Music music) {
    if (streams.remove(music)) {
      music.dispose();
    }
  }

  private static IOException unplayable(RuntimeException e) {
    return new IOException("libGDX cannot play it: " + Throwables.getRootCause(e).getMessage(), e);
  }

  private final class SoundVoice implements Voice {
    private final Sound sound;
    private final long id;

    SoundVoice(Sound sound, long id) {
      this.sound = sound;
      this.id = id;
    }

    @Override
    public void adjust(SoundEffect settings) {
      if (!closed) {
        sound.setPan(id, settings.pan(), settings.volume());
        sound.setPitch(id, settings.pitch());
      }
    }

    @Override
    public void setPaused(boolean paused) {
      if (!closed && paused) {
        sound.pause(id);
      } else if (!closed) {
        sound.resume(id);
      }
    }

    @Override
    public void stop() {
      if (!closed) {
        sound.stop(id);
      }
    }
  }

  private final class MusicVoice implements Voice {
    private final Music music;

    MusicVoice(Music music) {
      this.music = music;
    }

    @Override
    public void adjust(SoundEffect settings) {
      if (streams.contains(music)) {
        music.setPan(settings.pan(), settings.volume());
      }
    }

    @Override
    public void setPaused(boolean paused) {
      if (streams.contains(music) && paused) {
        music.pause();
      } else if (streams.contains(music)) {
        music.play();
      }
    }

    @Override
    public void stop() {
      free(music);
    }
  }
}
