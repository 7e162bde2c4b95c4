package dev.orrery.editor.internal.assets;

import dev.orrery.world.AssetPath;
import java.awt.Component;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Makes a control a drop target for files that are dragged from the browser. */
public final class AssetDrop {
  final JComponent target;
  private final List<String> extensions;
  private final Consumer<? super AssetPath> onDrop;

  private AssetDrop(
      JComponent target, List<String> extensions, Consumer<? super AssetPath> onDrop) {
    this.target = target;
    this.extensions = List.copyOf(extensions);
    this.onDrop = onDrop;
  }

  /** Lets a control and its children take files with these extensions, or with none any file. */
  public static void accept(
      JComponent target, List<String> extensions, Consumer<? super AssetPath> onDrop) {
    target.putClientProperty(AssetDrop.class, new AssetDrop(target, extensions, onDrop));
  }

  /** Returns the drop target of a control or of its nearest ancestor that has one. */
  static @Nullable AssetDrop of(@Nullable Component control) {
    for (Component at = control; at != null; at = at.getParent()) {
      if (at instanceof JComponent candidate
          && candidate.getClientProperty(AssetDrop.class) instanceof AssetDrop drop) {
        return drop;
      }
    }
    return null;
  }

  void drop(AssetPath asset) {
    if (!takes(asset)) {
      throw new IllegalArgumentException(
          "This field takes only files that end in %s, and not %s."
              .formatted(String.join(", ", extensions), AssetNames.fileName(asset)));
    }
    onDrop.accept(asset);
  }

  boolean takes(AssetPath asset) {
    return extensions.isEmpty() || AssetNames.hasExtension(asset, extensions);
  }
}
