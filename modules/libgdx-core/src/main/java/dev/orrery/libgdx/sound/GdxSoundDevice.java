package dev.orrery.libgdx.sound;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.LifecycleListener;
import dev.orrery.sound.SoundDevice;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays WAV, Ogg Vorbis and MP3 files through libGDX. A {@code WorldScreen} sets one by itself; a
 * game that runs its own loop does this once libGDX is running:
 *
 * <pre>{@code
 * world.module(Sounds.class).setDevice(new GdxSoundDevice());
 * }</pre>
 *
 * <p>It is silent with no sound card. libGDX pans mono files only, and starts a loop that is not
 * music from its beginning.
 *
 * @since 1.1.0
 */
public final class GdxSoundDevice implements SoundDevice {
  private final Application app;
  private final List<GdxClip> clips = new ArrayList<>();
  private final LifecycleListener closeOnExit = new CloseOnExit();
  private boolean ended;

  /**
   * Creates a device for the running application.
   *
   * @throws IllegalStateException if libGDX is not running
   */
  public GdxSoundDevice() {
    app = Gdx.app;
    if (app == null) {
      throw new IllegalStateException(
          "A GdxSoundDevice needs libGDX to be running. Make it in create() or show().");
    }
    app.addLifecycleListener(closeOnExit);
  }

  @Override
  public Clip load(AssetPath path, byte[] content) throws IOException {
    if (ended) {
      throw new IOException("The libGDX application has ended. Call Sounds.setDevice(null).");
    }
    GdxClip clip = new GdxClip(app.getAudio(), new SoundFile(path.path(), content), clips::remove);
    clips.add(clip);
    return clip;
  }

  @Override
  public void close() {
    closeClips();
    app.removeLifecycleListener(closeOnExit);
  }

  private void closeClips() {
    List.copyOf(clips).forEach(GdxClip::close);
  }

  /** The world may be closed after the window, when a call to OpenAL would crash. */
  private final class CloseOnExit implements LifecycleListener {
    @Override
    public void pause() {}

    @Override
    public void resume() {}

    @Override
    public void dispose() {
      ended = true;
      closeClips();
    }
  }
}
