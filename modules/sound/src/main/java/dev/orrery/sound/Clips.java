package dev.orrery.sound;

import dev.orrery.sound.SoundDevice.Clip;
import dev.orrery.sound.SoundDevice.Kind;
import dev.orrery.sound.SoundDevice.Voice;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetListener;
import dev.orrery.world.asset.AssetProblem;
import dev.orrery.world.asset.Assets;
import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Loads each sound file once for the device, and follows the assets' loads and releases. */
final class Clips implements AssetListener {
  private static final Pattern SOUND_FILE = Pattern.compile("(?i).*\\.(wav|ogg|mp3)");

  private final Assets assets;

  /** Null for a file that failed, and for every file while there is no device. */
  private final Map<AssetPath, @Nullable Clip> loaded = new HashMap<>();

  // Assets notifies on any thread, and the device is used on the world's.
  private final Set<AssetPath> toLoad = ConcurrentHashMap.newKeySet();
  private final Set<AssetPath> toClose = ConcurrentHashMap.newKeySet();

  private @Nullable SoundDevice device;

  Clips(Assets assets) {
    this.assets = assets;
    assets.addListener(this);
  }

  @Nullable SoundDevice device() {
    return device;
  }

  void setDevice(@Nullable SoundDevice next) {
    SoundDevice old = device;
    closeAll();
    device = next;
    if (old != null && !old.equals(next)) {
      old.close();
    }
    // Adding the listener again notifies it of the files that are loaded ahead.
    assets.removeListener(this);
    assets.addListener(this);
  }

  void closeAll() {
    loaded.values().stream().filter(Objects::nonNull).forEach(Clip::close);
    loaded.clear();
  }

  void applyAssetChanges() {
    for (Iterator<AssetPath> paths = toClose.iterator(); paths.hasNext(); ) {
      AssetPath path = paths.next();
      paths.remove();
      Clip clip = loaded.remove(path);
      if (clip != null) {
        clip.close();
      }
    }
    for (Iterator<AssetPath> paths = toLoad.iterator(); paths.hasNext(); ) {
      AssetPath path = paths.next();
      paths.remove();
      get(path);
    }
  }

  /** Returns the voice, or null if there is no device or the file cannot be played. */
  @Nullable Voice start(SoundEffect settings, Kind kind, double seconds) {
    AssetPath path = settings.sound();
    Clip clip = get(path);
    try {
      return clip == null ? null : clip.start(settings, kind, seconds);
    } catch (IOException e) {
      clip.close();
      loaded.put(path, null);
      report(path, e);
      return null;
    }
  }

  @Nullable Clip get(AssetPath path) {
    if (!loaded.containsKey(path)) {
      loaded.put(path, load(path));
    }
    return loaded.get(path);
  }

  @Override
  public void onLoad(AssetPath path) {
    if (SOUND_FILE.matcher(path.path()).matches()) {
      toLoad.add(path);
    }
  }

  @Override
  public void onRelease(AssetPath path) {
    toLoad.remove(path);
    toClose.add(path);
  }

  private @Nullable Clip load(AssetPath path) {
    if (device == null) {
      // So that a test with no device finds a misspelled path too.
      AssetProblem problem = assets.findProblem(path);
      if (problem != null) {
        assets.report(path, problem.message());
      }
      return null;
    }
    byte[] content;
    try {
      content = assets.read(path);
    } catch (IOException reported) {
      return null;
    }
    try {
      return device.load(path, content);
    } catch (IOException e) {
      report(path, e);
      return null;
    }
  }

  private void report(AssetPath path, IOException e) {
    assets.report(path, Objects.requireNonNullElse(e.getMessage(), e.toString()));
  }
}
