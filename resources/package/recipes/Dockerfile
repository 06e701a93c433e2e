# A grader for Gradescope or GitHub Classroom. Build it in a folder that holds this file,
# run_autograder and your exercise.cu. Keep the image private: it holds the exercise's answer and
# NVIDIA's compiler.
FROM gpulab:latest
USER root
# Graders start the image with a home folder of their own choosing.
ENV XDG_DATA_HOME=/opt
RUN gpulab setup
COPY exercise.cu /autograder/source/
COPY run_autograder /autograder/
RUN chmod +x /autograder/run_autograder && mkdir -p /autograder/results
WORKDIR /autograder
