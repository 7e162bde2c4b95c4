package dev.orrery.sound;

import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Notes what it is asked to play. It refuses a file whose name starts with "bad". */
final class ListeningDevice implements SoundDevice {
  final List<Heard> started = new ArrayList<>();
  final List<String> loaded = new ArrayList<>();
  boolean closed;

  static final class Heard implements Voice {
    final Kind kind;
    final double from;
    SoundEffect settings;
    boolean paused;
    boolean stopped;

    Heard(SoundEffect settings, Kind kind, double from) {
      this.settings = settings;
      this.kind = kind;
      this.from = from;
    }

    @Override
    public void adjust(SoundEffect settings) {
      this.settings = settings;
    }

    @Override
    public void setPaused(boolean paused) {
      this.paused = paused;
    }

    @Override
    public void stop() {
      stopped = true;
    }
  }

  List<Heard> audible() {
    return started.stream().filter(voice -> !voice.stopped && !voice.paused).toList();
  }

  @Override
  public Clip load(AssetPath path, byte[] content) throws IOException {
    if (path.path().startsWith("bad")) {
      throw new IOException("It is not a sound.");
    }
    loaded.add(path.path());
    List<Heard> own = new ArrayList<>();
    return new Clip() {
      @Override
      public Voice start(SoundEffect settings, Kind kind, double seconds) {
        Heard voice = new Heard(settings, kind, seconds);
        own.add(voice);
        started.add(voice);
        return voice;
      }

      @Override
      public void close() {
        own.forEach(Heard::stop);
        loaded.remove(path.path());
      }
    };
  }

  @Override
  public void close() {
    closed = true;
  }
}
