package dev.orrery.libgdx.internal.atlas;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.orrery.draw.Region;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetLoader;
import dev.orrery.world.asset.AssetSource;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The named regions of an atlas file. libGDX's reader needs neither OpenGL nor native code. */
public final class Atlas {
  public static final AssetLoader<Atlas> LOADER = Atlas::load;

  private static final String ENDING = ".atlas";

  private final Map<String, List<AtlasFrame>> frames = new LinkedHashMap<>();
  private final List<AssetPath> pages = new ArrayList<>();

  private Atlas() {}

  public static boolean isAtlas(AssetPath path) {
    String name = path.path();
    return name.regionMatches(true, name.length() - ENDING.length(), ENDING, 0, ENDING.length());
  }

  /** Returns the regions of a name in the order of their indices; none if the name is unknown. */
  public List<AtlasFrame> frames(String name) {
    return frames.getOrDefault(name, List.of());
  }

  public Set<String> names() {
    return frames.keySet();
  }

  public List<AssetPath> pages() {
    return pages;
  }

  private static Atlas load(AssetPath path, AssetSource files) throws IOException {
    TextureAtlasData data = parse(text(files.read(path)));
    Atlas atlas = new Atlas();
    for (TextureAtlasData.Page page : data.getPages()) {
      if (page.pma) {
        throw new IOException("its alpha is premultiplied. Pack it with premultiplyAlpha off");
      }
      atlas.pages.add(path.sibling(page.name));
    }
    List<TextureAtlasData.Region> regions = new ArrayList<>();
    data.getRegions().forEach(regions::add);
    if (regions.isEmpty()) {
      throw new IOException(
          "it has no regions. An atlas is a UTF-8 file from libGDX's TexturePacker");
    }
    regions.sort(Comparator.comparingInt(region -> region.index));
    for (TextureAtlasData.Region region : regions) {
      atlas
          .frames
          .computeIfAbsent(region.name, unused -> new ArrayList<>())
          .add(frame(path.sibling(region.page.name), region));
    }
    return atlas;
  }

  /** libGDX's reader would take a byte order mark or a trailing space as part of a name. */
  private static String text(byte[] content) throws IOException {
    try {
      String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
      return text.replaceFirst("^\\uFEFF", "")
          .lines()
          .map(String::stripTrailing)
          .collect(Collectors.joining("\n"));
    } catch (CharacterCodingException e) {
      throw new IOException("it is not UTF-8 text. Save it as UTF-8", e);
    }
  }

  private static TextureAtlasData parse(String text) throws IOException {
    LineNumberReader lines = new LineNumberReader(new StringReader(text));
    FileHandle file =
        new FileHandle("atlas") {
          @Override
          public BufferedReader reader(int bufferSize) {
            return lines;
          }
        };
    try {
      return new TextureAtlasData(file, file, false);
    } catch (GdxRuntimeException e) {
      String cause = (e.getCause() == null ? e : e.getCause()).getMessage();
      throw new IOException(
          "line " + lines.getLineNumber() + " is not in TexturePacker's format (" + cause + ")", e);
    }
  }

  private static AtlasFrame frame(AssetPath page, TextureAtlasData.Region region)
      throws IOException {
    if (region.left < 0
        || region.top < 0
        || region.width <= 0
        || region.height <= 0
        || region.originalWidth <= 0
        || region.originalHeight <= 0) {
      throw new IOException(
          "the region \""
              + region.name
              + "\" has no size, or a negative number. An atlas is a UTF-8 file from libGDX's TexturePacker");
    }
    if (region.degrees % 90 != 0) {
      throw new IOException(
          "the region \"" + region.name + "\" is not turned by a multiple of 90 degrees");
    }
    int turns = Math.floorMod(region.degrees / 90, 4);
    boolean sideways = turns % 2 == 1;
    return new AtlasFrame(
        page,
        new Region(
            region.left,
            region.top,
            sideways ? region.height : region.width,
            sideways ? region.width : region.height),
        turns,
        region.originalWidth,
        region.originalHeight,
        region.offsetX,
        region.offsetY);
  }
}
