package dev.orrery.platformer.workshop;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Turns the notes of sounds.txt, which explains how they are written, into a WAV file. */
final class Synthesizer {
  private static final int RATE = 16_000;
  private static final int FADE_SAMPLES = 80;

  private final Random noise = new Random(1);
  private double[] mix = {};

  static void write(List<String> voices, Path file) throws IOException {
    Synthesizer synthesizer = new Synthesizer();
    voices.forEach(synthesizer::addVoice);
    double[] mix = synthesizer.mix;
    ByteBuffer bytes = ByteBuffer.allocate(2 * mix.length).order(ByteOrder.LITTLE_ENDIAN);
    for (double sample : mix) {
      bytes.putShort((short) (Short.MAX_VALUE * StrictMath.tanh(sample)));
    }
    AudioFormat format = new AudioFormat(RATE, 16, 1, true, false);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, mix.length),
        AudioFileFormat.Type.WAVE,
        file.toFile());
  }

  private void addVoice(String line) {
    List<String> words = List.of(line.replace("|", "").split(" +"));
    double volume = Double.parseDouble(words.get(1));
    int beat = Integer.parseInt(words.get(2)) * RATE / 1000;
    List<String> notes = words.subList(3, words.size());
    mix = Arrays.copyOf(mix, Math.max(mix.length, beat * notes.size()));
    for (int i = 0; i < notes.size(); i++) {
      int beats = 1;
      while (i + beats < notes.size() && notes.get(i + beats).equals("-")) {
        beats++;
      }
      if (Character.isLetter(notes.get(i).charAt(0))) {
        addNote(words.get(0), volume, notes.get(i), i * beat, beats * beat);
      }
    }
  }

  private void addNote(String wave, double volume, String note, int start, int length) {
    double from = pitch(note.replaceFirst(">.*", ""));
    double to = pitch(note.replaceFirst(".*>", ""));
    double phase = 0;
    double hiss = 0;
    for (int i = 0; i < length; i++) {
      double progress = (double) i / length;
      phase += from * StrictMath.pow(to / from, progress) / RATE;
      if (phase >= 1) {
        phase %= 1;
        hiss = noise.nextDouble(-1, 1);
      }
      double fade = Math.min(1, Math.min(i, length - i) / (double) FADE_SAMPLES);
      double sample = wave.equals("noise") ? hiss : tone(wave, 2 * Math.PI * phase);
      mix[start + i] += volume * fade * StrictMath.exp(-2.5 * progress) * sample;
    }
  }

  /** Adds up a few overtones, which is softer on the ear than a wave with corners. */
  private static double tone(String wave, double angle) {
    double[] overtones =
        switch (wave) {
          case "square" -> new double[] {1, 0, 0.33, 0, 0.2};
          case "bell" -> new double[] {1, 0.3, 0, 0.15};
          case "bass" -> new double[] {1, 0.4, 0.15};
          default -> throw new IllegalArgumentException("There is no wave named " + wave);
        };
    double sum = 0;
    for (int i = 0; i < overtones.length; i++) {
      sum += overtones[i] * StrictMath.sin((i + 1) * angle);
    }
    return sum;
  }

  private static double pitch(String note) {
    int octave = note.charAt(note.length() - 1) - '0';
    int semitone = "C.D.EF.G.A.B".indexOf(note.charAt(0)) + (note.contains("#") ? 1 : 0);
    return 440 * StrictMath.pow(2, octave - 4 + (semitone - 9) / 12.0);
  }
}
