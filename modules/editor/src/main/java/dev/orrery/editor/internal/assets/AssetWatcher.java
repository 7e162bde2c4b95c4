package dev.orrery.editor.internal.assets;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.assets.AssetFiles.Stamp;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.Assets;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;

/** Reloads the files that the shown world uses when they change, and lists their problems. */
final class AssetWatcher {
  /** Some file systems round the time of a change down by this much. */
  private static final long CLOCK_SLACK_MILLIS = 2000;

  private final Document document;

  // For each world, so that the edited one catches up after play.
  private final Map<Assets, Map<AssetPath, Stamp>> stamps = new WeakHashMap<>();
  private long lastPollMillis = System.currentTimeMillis();

  AssetWatcher(Document document) {
    this.document = document;
  }

  void poll() {
    long now = System.currentTimeMillis();
    Assets assets = document.world().module(Assets.class);
    AssetFiles files = AssetFiles.of(document);
    Map<AssetPath, Stamp> known = stamps.computeIfAbsent(assets, unused -> new HashMap<>());
    for (AssetPath asset : assets.used()) {
      Stamp stamp = files.stampOf(asset);
      Stamp before = known.put(asset, stamp);
      // A file that was first used since the last poll may have changed after it was read.
      boolean changed =
          before == null
              ? stamp.modifiedMillis() > lastPollMillis - CLOCK_SLACK_MILLIS
              : !before.equals(stamp);
      if (changed) {
        reload(assets, asset);
      }
    }
    lastPollMillis = now;
    Internals.of(document)
        .problems()
        .publish(
            "assets",
            assets.problems().stream()
                .map(problem -> Finding.warning(problem.message(), problem.path().path(), 0))
                .toList());
  }

  private void reload(Assets assets, AssetPath asset) {
    try {
      assets.reload(asset);
    } catch (RuntimeException fromAListenerOfTheGame) {
      document.notices().report(fromAListenerOfTheGame);
    }
  }
}
