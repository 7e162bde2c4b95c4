package dev.orrery.sound.javasound;

import dev.orrery.sound.SoundDevice;
import dev.orrery.sound.SoundEffect;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.lang.System.Logger.Level;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/**
 * Plays a world's sound through Java Sound.
 *
 * <pre>{@code
 * world.module(Sounds.class).setDevice(new JavaSoundDevice());
 * }</pre>
 *
 * <p>It plays mono and stereo WAV, AIFF and AU files, and Ogg Vorbis and MP3 if {@code
 * orrery-libgdx} is on the class path. It opens the sound card for the first sound, and is silent
 * if there is none.
 *
 * @since 1.1.0
 */
public final class JavaSoundDevice implements SoundDevice {
  private static final int BLOCK_BYTES = Mixer.BLOCK_FRAMES * Mixer.FORMAT.getFrameSize();
  private static final int BUFFERED_BLOCKS = 6;

  interface Lines {
    SourceDataLine get() throws LineUnavailableException;
  }

  private final Mixer mixer = new Mixer();
  private final Lines lines;
  private boolean started;
  private volatile boolean closed;

  /** Creates a device for the system's usual output. */
  public JavaSoundDevice() {
    this(() -> AudioSystem.getSourceDataLine(Mixer.FORMAT));
  }

  JavaSoundDevice(Lines lines) {
    this.lines = lines;
  }

  @Override
  public Clip load(AssetPath path, byte[] content) throws IOException {
    Samples samples = Samples.decode(content);
    return new Clip() {
      @Override
      public Voice start(SoundEffect settings, Kind kind, double seconds) {
        Voice voice = mixer.start(samples, settings, kind, seconds);
        startOutput();
        return voice;
      }

      @Override
      public void close() {
        mixer.stopAll(samples);
      }
    };
  }

  @Override
  public void close() {
    closed = true;
  }

  private void startOutput() {
    if (!started) {
      started = true;
      Thread thread = new Thread(this::writeUntilClosed, "orrery-sound");
      thread.setDaemon(true);
      // Java Sound's own threads inherit this, and must not keep a game's class loader alive.
      thread.setContextClassLoader(JavaSoundDevice.class.getClassLoader());
      thread.start();
    }
  }

  private void writeUntilClosed() {
    try (SourceDataLine line = lines.get()) {
      line.open(Mixer.FORMAT, BUFFERED_BLOCKS * BLOCK_BYTES);
      line.start();
      byte[] block = new byte[BLOCK_BYTES];
      do {
        mixer.next(block);
        // A short write means that the sound card is gone.
      } while (line.write(block, 0, BLOCK_BYTES) == BLOCK_BYTES && !closed);
    } catch (LineUnavailableException | IllegalArgumentException e) {
      System.getLogger(JavaSoundDevice.class.getName())
          .log(Level.DEBUG, "There is no sound card, so the world is silent.", e);
    }
  }
}
