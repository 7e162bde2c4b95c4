package dev.orrery.editor.internal.assets;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Notice;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.assets.AssetFiles.Stamp;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetProblem;
import dev.orrery.world.asset.Assets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

/** Reloads the files that the shown world uses when they change, and lists their problems. */
final class AssetWatcher {
  /** Some file systems round the time of a change down by this much. */
  private static final long CLOCK_SLACK_MILLIS = 2000;

  private final Document document;

  // For each world, so that the edited one catches up after play.
  private final Map<Assets, Map<AssetPath, Stamp>> stamps = new WeakHashMap<>();
  private long lastPollMillis = System.currentTimeMillis();
  private boolean edited;

  AssetWatcher(Document document) {
    this.document = document;
    document.addListener(
        aspect ->
            edited |= aspect == Document.Aspect.VALUES || aspect == Document.Aspect.HIERARCHY);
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
    publishProblems(assets);
    if (edited && !document.play().isActive() && !document.history().isGrouping()) {
      edited = false;
      // A problem stays until its file is reloaded, even if the edit has mended the field that
      // caused it. One that still holds is reported again by the next frame.
      assets.problems().stream()
          .map(AssetProblem::path)
          .distinct()
          .forEach(path -> reload(assets, path));
    }
  }

  private void publishProblems(Assets assets) {
    // A missing file that a field names is listed already, with its object.
    Set<String> listed =
        document.notices().list().stream().map(Notice::message).collect(Collectors.toSet());
    List<Finding> findings =
        assets.problems().stream()
            .filter(problem -> !listed.contains(problem.path() + ": " + problem.message()))
            .map(problem -> Finding.warning(problem.message(), problem.path().path(), 0))
            .toList();
    Internals.of(document).problems().publish("assets", findings);
  }

  private void reload(Assets assets, AssetPath asset) {
    try {
      assets.reload(asset);
    } catch (RuntimeException fromAListenerOfTheGame) {
      document.notices().report(fromAListenerOfTheGame);
    }
  }
}
