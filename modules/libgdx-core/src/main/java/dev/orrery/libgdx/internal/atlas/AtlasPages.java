package dev.orrery.libgdx.internal.atlas;

import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetListener;
import dev.orrery.world.asset.Assets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Gets atlases, and has their pages loaded ahead and released with them. */
public final class AtlasPages implements AssetListener {
  private final Assets assets;
  private final Map<AssetPath, Atlas> known = new ConcurrentHashMap<>();

  public AtlasPages(Assets assets) {
    this.assets = assets;
  }

  /** Returns an atlas, or null if it is missing or bad, which is a problem. */
  public @Nullable Atlas get(AssetPath path) {
    Atlas atlas = assets.get(path, Atlas.LOADER);
    if (atlas != null && known.get(path) != atlas) {
      known.put(path, atlas);
    }
    return atlas;
  }

  @Override
  public void onLoad(AssetPath path) {
    Atlas atlas = Atlas.isAtlas(path) ? get(path) : null;
    if (atlas != null) {
      atlas.pages().forEach(assets::load);
    }
  }

  @Override
  public void onRelease(AssetPath path) {
    forget(path).forEach(assets::release);
  }

  @Override
  public void onReload(AssetPath path) {
    forget(path).forEach(assets::reload);
  }

  private List<AssetPath> forget(AssetPath path) {
    Atlas atlas = known.remove(path);
    return atlas == null ? List.of() : atlas.pages();
  }
}
