<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.loopsmith</groupId>
    <artifactId>loopsmith</artifactId>
    <version>0.4.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>loop-match</artifactId>
  <description>Online matches for two to eight players, with spectators and late joiners.</description>

  <dependencies>
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only so that the reactor builds the processor first. -->
    <dependency>
      <groupId>dev.loopsmith</groupId>
      <artifactId>loop-processor</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <release combine.self="override"/>
              <source>8</source>
              <target>8</target>
              <compilerArgs combine.children="append">
                <arg>-Xlint:-options</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>dev.loopsmith</groupId>
                  <artifactId>loop-processor</artifactId>
                  <version>${project.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The fuzz must fail if bytes from a stranger can take much memory. -->
          <argLine>${test.jvm.options} -Xmx256m</argLine>
          <systemPropertyVariables>
            <full>${full}</full>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.loopsmith.match</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
