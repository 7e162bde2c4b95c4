package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.IntMap;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Surface;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetListener;
import dev.orrery.world.asset.Assets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The textures of one draw list. They follow its assets as those are loaded and released. */
final class Textures implements AssetListener, Disposable {
  /** An image's own size, which a texture that had to be shrunk does not have. */
  record Image(@Nullable Texture texture, int width, int height) {}

  private static final Image UNREADABLE = new Image(null, 0, 0);
  private static final String DECODED = "(?i).*\\.(png|jpe?g|gif|bmp|tga)";
  private static final String COMPRESSED = ".*\\.(z?ktx|etc1|cim)";

  final Assets assets;

  private final DrawList list;
  private final Map<AssetPath, IntMap<Image>> byColorKey = new HashMap<>();

  // Filled on any thread, and emptied on the one that has OpenGL.
  private final Set<AssetPath> released = ConcurrentHashMap.newKeySet();
  private final Set<AssetPath> toLoad = ConcurrentHashMap.newKeySet();

  Textures(DrawList list) {
    this.list = list;
    assets = list.assets();
  }

  @Override
  public void onLoad(AssetPath path) {
    if (path.path().matches(DECODED) || path.path().matches(COMPRESSED)) {
      toLoad.add(path);
    }
  }

  @Override
  public void onRelease(AssetPath path) {
    toLoad.remove(path);
    released.add(path);
  }

  /** Frees and loads what was asked for since the last call. Returns whether any was released. */
  boolean applyAssetChanges() {
    boolean anyReleased = !released.isEmpty();
    if (anyReleased) {
      for (Iterator<AssetPath> paths = released.iterator(); paths.hasNext(); ) {
        AssetPath path = paths.next();
        paths.remove();
        dispose(byColorKey.remove(path));
      }
    }
    if (!toLoad.isEmpty()) {
      for (Iterator<AssetPath> paths = toLoad.iterator(); paths.hasNext(); ) {
        AssetPath path = paths.next();
        paths.remove();
        get(path, Surface.NO_COLOR_KEY);
      }
    }
    return anyReleased;
  }

  boolean isEmpty() {
    return byColorKey.isEmpty();
  }

  Image get(AssetPath path, int colorKey) {
    IntMap<Image> variants = byColorKey.computeIfAbsent(path, unused -> new IntMap<>(1));
    Image image = variants.get(colorKey);
    if (image == null) {
      image = load(path, colorKey);
      variants.put(colorKey, image);
    }
    return image;
  }

  private Image load(AssetPath path, int colorKey) {
    // The header tells of an image that is too large to decode.
    if (list.findImageSize(path) == null
        && assets.problems().stream().anyMatch(problem -> problem.path().equals(path))) {
      return UNREADABLE;
    }
    try {
      byte[] file = assets.read(path);
      if (path.path().matches(COMPRESSED)) {
        Texture texture = new Texture(inMemory(path, file));
        return new Image(texture, texture.getWidth(), texture.getHeight());
      }
      Pixmap pixels = Pixmaps.decode(file, colorKey);
      try {
        return new Image(upload(path, pixels), pixels.getWidth(), pixels.getHeight());
      } finally {
        pixels.dispose();
      }
    } catch (IOException reported) {
      return UNREADABLE;
    } catch (GdxRuntimeException e) {
      assets.report(
          path,
          "It is damaged, or not a PNG, JPEG, GIF or BMP file. Save it again ("
              + (e.getCause() == null ? e : e.getCause()).getMessage()
              + ").");
      return UNREADABLE;
    }
  }

  private Texture upload(AssetPath path, Pixmap pixels) {
    IntBuffer answer = BufferUtils.newIntBuffer(16);
    Gdx.gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, answer);
    int maxSide = answer.get(0);
    if (pixels.getWidth() <= maxSide && pixels.getHeight() <= maxSide) {
      return new Texture(pixels);
    }
    assets.report(
        path,
        "The image is "
            + pixels.getWidth()
            + " by "
            + pixels.getHeight()
            + " pixels, and this graphics card takes "
            + maxSide
            + " a side, so it is drawn with fewer. Split it or make it smaller.");
    Pixmap small = Pixmaps.shrunk(pixels, maxSide);
    try {
      return new Texture(small);
    } finally {
      small.dispose();
    }
  }

  private static FileHandle inMemory(AssetPath path, byte[] content) {
    return new FileHandle(path.path()) {
      @Override
      public InputStream read() {
        return new ByteArrayInputStream(content);
      }

      @Override
      public long length() {
        return content.length;
      }
    };
  }

  private static void dispose(@Nullable IntMap<Image> variants) {
    if (variants != null) {
      for (Image image : variants.values()) {
        if (image.texture != null) {
          image.texture.dispose();
        }
      }
    }
  }

  @Override
  public void dispose() {
    assets.removeListener(this);
    byColorKey.values().forEach(Textures::dispose);
    byColorKey.clear();
  }
}
