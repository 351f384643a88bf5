<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.loopsmith</groupId>
    <artifactId>examples</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>audio-clock</artifactId>
  <description>Ticks that keep in step with a sound card.</description>

  <properties>
    <main.class>dev.loopsmith.examples.audio.Synthesizer</main.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-runtime</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
