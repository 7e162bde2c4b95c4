package dev.orrery.draw.internal.text;

import dev.orrery.draw.text.Typeface;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetListener;
import dev.orrery.world.asset.AssetLoader;
import dev.orrery.world.asset.Assets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays text out, and keeps the layouts that were used last, since most are drawn every frame. */
public final class TextLayouts {
  private static final int MAX_KEPT = 2048;
  private static final AssetLoader<FontFile> FILE = FontFile::load;

  private record Key(String text, @Nullable Typeface typeface, float wrapWidth) {}

  private final Assets assets;
  private final Map<Key, TextBlock> kept = new LinkedHashMap<>(16, 0.75f, true);
  private volatile boolean fontMayBeReleased;

  public TextLayouts(Assets assets) {
    this.assets = assets;
    assets.addListener(
        new AssetListener() {
          @Override
          public void onRelease(AssetPath path) {
            fontMayBeReleased = true;
          }
        });
  }

  /** The width is in heights of a capital, and 0 for no wrapping. */
  public TextBlock layOut(CharSequence text, @Nullable Typeface typeface, float wrapWidth) {
    if (fontMayBeReleased) {
      fontMayBeReleased = false;
      kept.clear();
    }
    Key key = new Key(text.toString(), typeface, wrapWidth);
    TextBlock block = kept.get(key);
    if (block == null) {
      block = new TextBlock(key.text, typeface == null ? null : font(typeface), wrapWidth);
      kept.put(key, block);
      if (kept.size() > MAX_KEPT) {
        kept.remove(kept.keySet().iterator().next());
      }
    }
    return block;
  }

  private @Nullable FontFile font(Typeface typeface) {
    AssetPath file = typeface.file();
    if (file != null) {
      return assets.get(file, FILE);
    }
    SystemFonts system = new SystemFonts(typeface.systemNames());
    return assets.get(system.path(), system);
  }
}
