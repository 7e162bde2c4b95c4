package dev.orrery.editor.internal.assets;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.MoreExecutors;
import dev.orrery.draw.spi.DecodedImages;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.assets.AssetFiles.Stamp;
import dev.orrery.editor.internal.viewport.Preview;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.scene.Scenes;
import dev.orrery.world.AssetPath;
import dev.orrery.world.World;
import dev.orrery.world.asset.Assets;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import javax.swing.Icon;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Small pictures of images, prefabs and whatever else can be placed. Each is made when it is first
 * painted, one at a time, and made again when a file that went into it has changed.
 */
final class Thumbnails {
  private static final int PIXELS = 64;
  private static final long RECHECK_NANOS = 1_000_000_000;

  /** A picture, or null if the file gives none, and the files that it was made from. */
  private record Thumbnail(@Nullable Image picture, Map<AssetPath, Stamp> files) {}

  private static final class Entry {
    @Nullable Thumbnail thumbnail;
    long checkedNanos;
    boolean queued;
  }

  private record Job(AssetPath asset, Entry entry, @Nullable Component window) {}

  private final Document document;
  private final Map<AssetPath, Entry> entries = new HashMap<>();
  private final Deque<Job> jobs = new ArrayDeque<>();
  private boolean working;

  Thumbnails(Document document) {
    this.document = document;
    Internals.of(document).onCodeReloaded(entries::clear);
  }

  Icon icon(AssetPath asset, int size) {
    return new Icon() {
      @Override
      public void paintIcon(@Nullable Component on, Graphics graphics, int x, int y) {
        paint(asset, pictureOf(asset, on), graphics, x, y, size);
      }

      @Override
      public int getIconWidth() {
        return size;
      }

      @Override
      public int getIconHeight() {
        return size;
      }
    };
  }

  private static void paint(
      AssetPath asset, @Nullable Image picture, Graphics graphics, int x, int y, int size) {
    Graphics2D g = Theme.smooth(graphics);
    g.setColor(Theme.CANVAS);
    g.fillRoundRect(x, y, size, size, 6, 6);
    if (picture == null) {
      glyphOf(asset).icon(Theme.MUTED).paintIcon(null, g, x + size / 2 - 8, y + size / 2 - 8);
    } else {
      g.setRenderingHint(
          RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
      g.drawImage(picture, x, y, size, size, null);
    }
    g.dispose();
  }

  private static Glyph glyphOf(AssetPath asset) {
    if (AssetNames.isSound(asset)) {
      return Glyph.SOUND;
    }
    return AssetNames.isPrefab(asset)
        ? Glyph.PREFAB
        : AssetNames.isScene(asset) ? Glyph.OBJECT : Glyph.DATA;
  }

  private @Nullable Image pictureOf(AssetPath asset, @Nullable Component on) {
    Entry entry = entries.computeIfAbsent(asset, unused -> new Entry());
    if (!entry.queued && isOutOfDate(entry)) {
      entry.queued = true;
      // The latest first, since the earlier ones may have been scrolled out of sight.
      jobs.push(new Job(asset, entry, on == null ? null : SwingUtilities.getRoot(on)));
      if (!working) {
        working = true;
        EventQueue.invokeLater(this::startNext);
      }
    }
    return entry.thumbnail == null ? null : entry.thumbnail.picture;
  }

  private boolean isOutOfDate(Entry entry) {
    if (entry.thumbnail == null) {
      return true;
    }
    if (System.nanoTime() - entry.checkedNanos < RECHECK_NANOS) {
      return false;
    }
    entry.checkedNanos = System.nanoTime();
    AssetFiles files = AssetFiles.of(document);
    return entry.thumbnail.files.entrySet().stream()
        .anyMatch(file -> !files.stampOf(file.getKey()).equals(file.getValue()));
  }

  private void startNext() {
    Job job = jobs.poll();
    working = job != null && !document.world().isClosed();
    if (job == null || !working) {
      return;
    }
    AssetFiles files = AssetFiles.of(document);
    Thumbnail none = new Thumbnail(null, Map.of(job.asset, files.stampOf(job.asset)));
    // Images are decoded on another thread. Game code runs only on this one.
    ListenableFuture<Thumbnail> making =
        AssetNames.isImage(job.asset)
            ? Futures.submit(
                () -> new Thumbnail(ofImage(job.asset, files), none.files),
                ForkJoinPool.commonPool())
            : Futures.submit(
                () -> ofPlaced(job.asset, files, none), MoreExecutors.directExecutor());
    // A file that fails keeps its plain icon. Placing it tells what is wrong.
    SwingCallback.add(making, made -> finish(job, made), failure -> finish(job, none));
  }

  private void finish(Job job, Thumbnail made) {
    job.entry.thumbnail = made;
    job.entry.queued = false;
    job.entry.checkedNanos = System.nanoTime();
    if (job.window != null && made.picture != null) {
      job.window.repaint();
    }
    startNext();
  }

  private static @Nullable Image ofImage(AssetPath asset, AssetFiles files) {
    BufferedImage whole = DecodedImages.find(new Assets(files.root()), asset);
    if (whole == null) {
      return null;
    }
    double scale = (double) PIXELS / Math.max(whole.getWidth(), whole.getHeight());
    int width = (int) Math.max(1, whole.getWidth() * scale);
    int height = (int) Math.max(1, whole.getHeight() * scale);
    BufferedImage small = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = small.createGraphics();
    // Pixel art is enlarged sharply, and a large image is averaged down.
    Image source = scale < 1 ? whole.getScaledInstance(width, height, Image.SCALE_SMOOTH) : whole;
    g.drawImage(source, (PIXELS - width) / 2, (PIXELS - height) / 2, width, height, null);
    g.dispose();
    return small;
  }

  private Thumbnail ofPlaced(AssetPath asset, AssetFiles files, Thumbnail none) {
    if (!AssetPlacing.canPlace(document.world(), asset)) {
      return none;
    }
    return Internals.of(document)
        .withScratchWorld(
            world -> {
              place(asset, world);
              Image picture = Preview.of(world, PIXELS);
              Map<AssetPath, Stamp> used = new HashMap<>(none.files);
              world
                  .module(Assets.class)
                  .used()
                  .forEach(file -> used.put(file, files.stampOf(file)));
              return new Thumbnail(picture, used);
            });
  }

  private static void place(AssetPath asset, World world) {
    if (AssetNames.isPrefab(asset)) {
      world.module(Scenes.class).prefab(asset).instantiate();
    } else {
      AssetPlacing.requirePlacer(world, asset).place(asset, world.createObject("preview"));
    }
  }
}
